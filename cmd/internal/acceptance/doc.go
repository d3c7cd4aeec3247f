// Package acceptance tests finished files. It reads them back with outside programs,
// and checks them by calculations of its own rather than by the solver's.
package acceptance
