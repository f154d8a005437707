package fp_test

import (
	"fmt"
	"log"

	"speclens/fp"
)

func ExampleMeasure() {
	functions := []fp.Function{
		{Name: "Customer", Type: fp.ILF, Stated: fp.Elements{DET: 8}},
		{Name: "Create customer", Type: fp.EI, Stated: fp.Elements{DET: 10, FTR: 1}},
		{Name: "Sales report", Type: fp.EO}, // Its fields are not known.
	}
	count, err := fp.Measure(fp.IFPUG, functions, fp.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range count.Functions {
		fmt.Println(line.Name, line.Complexity, line.Size, line.Assumed)
	}
	fmt.Println(count.Total, count.Unit)
	// Output:
	// Customer low 7 false
	// Create customer low 3 false
	// Sales report average 5 true
	// 15 FP
}

func ExampleMeasureChange() {
	changes := []fp.Change{
		{Kind: fp.Changed, Before: fp.Function{Type: fp.ILF, Stated: fp.Elements{DET: 12}}, After: fp.Function{Type: fp.ILF, Stated: fp.Elements{DET: 15}}},
		{Kind: fp.Deleted, Before: fp.Function{Type: fp.EO, Rating: fp.Average}},
	}
	enhancement, err := fp.MeasureChange(fp.NesmaDetailed, changes, fp.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(enhancement.Total, "in full,", enhancement.Impact, "by impact; the application grows by", enhancement.Growth)
	// Output: 12 in full, 3.75 by impact; the application grows by -5
}

func ExampleEstimate() {
	size := fp.Range{Low: 180, Likely: 200, High: 240}
	effort, err := fp.Estimate(fp.IFPUG, size, fp.Rates{HoursPerPoint: []float64{8, 12}, CostPerHour: 90, Team: 4})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(effort.Hours, effort.Months, effort.Cost)
	// Output: {1440 2000 2880} {2.4 3.3 4.7} {129600 180000 259200}
}

func ExampleEstimate_cocomo() {
	effort, err := fp.Estimate(fp.IFPUG, fp.Range{Low: 200, Likely: 200, High: 200}, fp.Rates{Cocomo: "java"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(effort.PersonMonths.Likely, "person-months in", effort.Months.Likely, "months")
	// Output: 39.4 person-months in 11.8 months
}
