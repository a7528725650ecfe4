// Package simulation has tests only. They run the real controllers and informers against a model of
// a cluster, in virtual time, under seeded user actions and faults. docs/testing.md says how to use it.
package simulation
