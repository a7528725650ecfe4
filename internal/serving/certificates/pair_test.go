package certificates

import (
	"crypto/rsa"
	"math/big"
	"testing"
)

func TestCheckKeySize(t *testing.T) {
	for bits, allowed := range map[uint]bool{2048: true, 8192: true, 8193: false} {
		if err := checkKeySize(&rsa.PublicKey{N: new(big.Int).Lsh(big.NewInt(1), bits-1)}); (err == nil) != allowed {
			t.Errorf("checkKeySize() of %d bits = %v", bits, err)
		}
	}
}
