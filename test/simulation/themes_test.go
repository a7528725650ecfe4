package simulation

import "time"

// theme is what a seed dwells on. A safeguard acts only when several things meet, such as load, a sick pod
// and a scale-down, which an even mix of all faults would seldom bring about.
type theme string

const (
	themeMixed     theme = "mixed"
	themeSickPods  theme = "sick-pods"
	themeLostNodes theme = "lost-nodes"
	themeEvictions theme = "evictions"
	themeGateways  theme = "gateways"
	themeHolding   theme = "holding"
	themeStandby   theme = "standby"
)

var themes = []theme{
	themeMixed, themeSickPods, themeMixed, themeLostNodes, themeMixed, themeEvictions, themeMixed, themeGateways, themeMixed, themeHolding,
	themeMixed, themeStandby,
}

func themeOf(seed uint64) theme { return themes[seed%uint64(len(themes))] }

// playMixed draws from all user actions and all faults.
func (w *world) playMixed() {
	w.forEachUser((*user).create)
	for range 3 + w.rand.IntN(6) {
		w.run(w.pause())
		if w.chance(0.6) {
			w.faults.inject()
			w.run(w.pause() / 4)
		}
		pick(w, w.users...).act()
	}
	w.run(w.pause())
}

// playBusy begins with a Service that has load and several pods, and has one of these happen before each action.
func (w *world) playBusy(events ...func()) {
	u := w.users[0]
	u.createWith(u.newTemplate(imageGood))
	u.setClients(6)
	for _, other := range w.users[1:] {
		other.create()
	}
	w.run(20 * time.Second)
	for range 2 + w.rand.IntN(3) {
		for range 1 + w.rand.IntN(2) {
			pick(w, events...)()
		}
		if w.chance(0.3) {
			w.faults.inject()
		}
		w.run(w.pause())
		pick(w, u.act, u.act, u.changeLoad)()
		w.run(w.pause())
	}
}
