package dispatch

import (
	"io"
	"net/http"
	"strconv"
	"strings"

	"ebbtide.dev/serving/internal/protocol/certsecret"
)

// ReasonUnknownChallenge is the reason of the answer to a challenge that no order is waiting for.
const ReasonUnknownChallenge = "UnknownChallenge"

// answerChallenge answers a certificate authority's HTTP-01 challenge. It comes before match, because a certificate is
// for the whole host, whichever of its paths lead anywhere, and before admit, because the authority can pass no check.
// It answers on the internal listener too, to which Knative's ingress sends during a migration.
func (req *request) answerChallenge() outcome {
	token, isChallenge := strings.CutPrefix(req.r.URL.Path, certsecret.ChallengePath)
	if !isChallenge || !req.isGetOrHead() {
		return outcome{}
	}
	switch answer, managed := req.d.State.ChallengeAnswer(req.query.Host, token); {
	case answer != "":
		header := req.w.Header()
		header.Set("Content-Type", "text/plain")
		header.Set("Cache-Control", "no-store")
		header.Set("Content-Length", strconv.Itoa(len(answer)))
		req.w.WriteHeader(http.StatusOK)
		_, _ = io.WriteString(req.w, answer) // A client that has left needs no answer.
		return outcome{status: http.StatusOK}
	case managed:
		return req.refuse(http.StatusNotFound, ReasonUnknownChallenge, "no order for this host's certificate has this token")
	}
	return outcome{}
}
