//go:build race

package outlier

// The race detector makes a seed many times slower. hack/test.sh runs the rest without it.
const defaultSeeds = 5
