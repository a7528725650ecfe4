package annotations

import "ebbtide.dev/serving/internal/api/config"

// LastRevisionKey holds a number that no Revision of a Service or Configuration has passed. Admission writes it,
// so that a backup has it. It is not under EbbtidePrefix, where the webhook of an earlier release would refuse it
// during an upgrade.
const LastRevisionKey = "serving.ebbtide.dev/last-revision-number"

var lastRevision = define(LastRevisionKey, config.Count)

// LastRevision returns that number, or 0.
func LastRevision(annotations map[string]string) int64 { return int64(lastRevision.or(annotations, 0)) }
