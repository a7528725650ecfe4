package tokens

import (
	"strings"
	"sync"
)

// cacheGeneration is the most tokens in each of the cache's two halves.
const cacheGeneration = 4096

// cache holds the tokens whose signature was found good, as checking one costs more than the rest of a request.
// When the newer half is full, the older is dropped. Unlike an LRU list, that lets readers share the lock.
type cache struct {
	mu           sync.RWMutex
	newer, older map[string]*claims
}

func (c *cache) get(token string) *claims {
	c.mu.RLock()
	defer c.mu.RUnlock()
	if found := c.newer[token]; found != nil {
		return found
	}
	return c.older[token]
}

func (c *cache) add(token string, verified *claims) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.newer == nil || len(c.newer) >= cacheGeneration {
		c.older, c.newer = c.newer, map[string]*claims{}
	}
	c.newer[strings.Clone(token)] = verified
}
