package main

import "github.com/spf13/cobra"

func newEval() *cobra.Command {
	cmd := parentCommand("eval", "Score results against gold data")
	// Each line adds one kind of result.
	cmd.AddCommand(newEvalTerms())
	cmd.AddCommand(newEvalTrace())
	cmd.AddCommand(newEvalCount(), newEvalPages(), newEvalNames(), newEvalLabels())

	return cmd
}

// parentCommand returns a command that only holds others, and refuses a word that names none of them.
func parentCommand(name, short string) *cobra.Command {
	return &cobra.Command{
		Use:   name,
		Short: short,
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
}
