package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// A usageError is a mistake in the command line, as opposed to a failure of the work.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// explainArguments makes a command and those under it answer a wrong number of arguments with the ones that they take.
func explainArguments(cmd *cobra.Command) {
	for _, child := range cmd.Commands() {
		explainArguments(child)
	}
	check := cmd.Args
	if check == nil || cmd.HasSubCommands() {
		return
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		err := check(cmd, args)
		if err != nil && strings.Contains(err.Error(), "arg(s)") {
			return usagef("wrong number of arguments: %s", strings.TrimSuffix(cmd.UseLine(), " [flags]"))
		}
		return err
	}
}

// parentCommand returns a command that only holds others, and refuses to run without one of them.
func parentCommand(name, short string) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs}
	cmd.RunE = func(*cobra.Command, []string) error {
		var names []string
		for _, child := range cmd.Commands() {
			names = append(names, child.Name())
		}
		return usagef("choose from %s", strings.Join(names, ", "))
	}
	return cmd
}
