//go:build !race

package outlier

const defaultSeeds = 100
