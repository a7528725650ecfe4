package state

import (
	"slices"

	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/gateway/outlier"
	"ebbtide.dev/serving/internal/gateway/probe"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/protocol/report"
)

// OutliersChanged applies what a Revision's outlier detector has just decided.
func (s *State) OutliersChanged(rev *Revision) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.syncRevision(rev)
}

// withoutOutliers divides the pods that could be in service into those that are, and those that are to
// get one trial request. The rest get none.
func (r *Revision) withoutOutliers(pods []*Pod) (serving, trials []*queue.Pod[*Pod]) {
	records := make([]*outlier.Pod, len(pods))
	for i, p := range pods {
		records[i] = p.Record()
	}
	for i, phase := range r.outliers.SetPods(records) {
		switch phase {
		case outlier.Serving:
			serving = append(serving, pods[i].entry)
		case outlier.AwaitingTrial:
			trials = append(trials, pods[i].entry)
		}
	}
	return serving, trials
}

// tickOutliers runs every report.Interval.
func (s *State) tickOutliers(rev *Revision, pods []*Pod) {
	changed, silent := rev.outliers.Tick()
	if changed {
		s.syncRevision(rev)
	}
	for _, p := range pods {
		if p.reached && slices.Contains(silent, p.Record()) {
			go s.checkConnection(p, p.Record(), probe.Plan{IP: p.target.ip, Port: p.target.spec.port})
		}
	}
}

// checkConnection finds out whether a silent pod's machine is dead. Requests on connections that are
// already open would take much longer to notice.
func (s *State) checkConnection(p *Pod, record *outlier.Pod, plan probe.Plan) {
	// A busy app may serve its open connections while it refuses new ones, so only silence counts.
	if err := plan.Connect(s.running); probe.IsNoAnswer(err) {
		s.MarkUnreachable(p, record, err)
	}
}

// MarkUnreachable takes a pod that cannot be connected to out of service, until it passes its probe
// again. Record is the pod's from when the attempt began. If it has a new one, it has recovered since.
func (s *State) MarkUnreachable(p *Pod, record *outlier.Pod, cause error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !p.reached || p.Record() != record {
		return
	}
	s.log.Info("Cannot connect to a pod", zap.Stringer("pod", p.Name), zap.Error(cause))
	p.reached, p.unreachable = false, true
	s.restartProbe(p)
	s.podChanged(p)
}

// health returns what to report of a pod's outcomes. It also logs and counts a change of Ejected.
func (s *State) health(p *Pod) (status outlier.Status) {
	if p.unreachable {
		status.Ejected = report.EjectedUnreachable
	} else if p.reached {
		status = p.Record().Status()
	}
	if rev := s.revisionOf[p.facts.set]; rev != nil && status.Ejected != p.ejected {
		if status.Ejected != "" {
			rev.Stats.Ejected(status.Ejected)
			s.log.Info("Ejected a pod", zap.Stringer("pod", p.Name), zap.String("reason", string(status.Ejected)))
		} else if p.reached {
			s.log.Info("An ejected pod is back in service", zap.Stringer("pod", p.Name))
		}
	}
	p.ejected = status.Ejected
	return status
}
