package report

import "maps"

// French returns the French of the reports' phrases and of the rules' reasons, so that the workbench can say the same.
func French() map[string]string { return maps.Clone(french()) }
