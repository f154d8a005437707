// Package names finds the people, organisations, places, dates and amounts in a text,
// and the actors and external systems that draw a specification's boundary.
package names
