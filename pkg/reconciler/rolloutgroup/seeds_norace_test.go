//go:build !race

package rolloutgroup

const defaultSeeds = 20
