package annotations

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

// The annotations that say who may call a Service or Route, and how often.
const (
	AllowCallersKey    = EbbtidePrefix + "allow-callers"
	AllowFromKey       = EbbtidePrefix + "allow-from"
	AuthURLKey         = EbbtidePrefix + "auth-url"
	RateLimitKey       = EbbtidePrefix + "rate-limit"
	ClientRateLimitKey = EbbtidePrefix + "client-rate-limit"
)

const maxRate = 1_000_000

var (
	allowCallers    = define(AllowCallersKey, parseCallers)
	allowFrom       = define(AllowFromKey, config.ParseSources)
	authURL         = define(AuthURLKey, parseAuthURL)
	rateLimit       = define(RateLimitKey, parseRate)
	clientRateLimit = define(ClientRateLimitKey, parseRate)

	policyRules = []rule{allowCallers.on(perRoute), allowFrom.on(perRoute), authURL.on(perRoute), rateLimit.on(perRoute), clientRateLimit.on(perRoute)}
)

// Policy is who may call a Route, and how often. Each part is off while it has its zero value.
type Policy struct {
	// Callers holds ServiceAccounts as namespace/name or namespace/*.
	Callers          []string
	From             *config.Sources
	Auth             AuthURL
	Rate, ClientRate Rate

	// Invalid is why a stored annotation cannot be read. Unlike other settings a policy has no default to fall
	// back on, so nobody may call.
	Invalid error
}

// AuthURL names a Service that is asked about each request.
type AuthURL struct {
	Service string
	// namespace is empty if the URL gave none.
	namespace string
	Port      int32
	// Target is the path and the query.
	Target string
}

// Rate is a number of requests in a period.
type Rate struct {
	Requests int32
	Period   time.Duration
}

// PolicyOf returns the policy of a Route in this namespace, or nil if it has none.
func PolicyOf(annotations map[string]string, namespace string) *Policy {
	if PolicyText(annotations) == "" {
		return nil
	}
	p := &Policy{
		Callers: allowCallers.or(annotations, nil), From: allowFrom.or(annotations, nil), Auth: authURL.or(annotations, AuthURL{}),
		Rate: rateLimit.or(annotations, Rate{}), ClientRate: clientRateLimit.or(annotations, Rate{}),
	}
	errs := ValidateAuthNamespace(annotations, namespace)
	for _, r := range policyRules {
		errs = errs.Also(r.validate(annotations, r.names[0], OnRoute))
	}
	if errs = errs.Filter(apis.ErrorLevel); errs != nil {
		p.Invalid = errs
	}
	return p
}

// PolicyText returns the policy's annotations as one text, which changes whenever the policy does. It is empty if
// there is no policy.
func PolicyText(annotations map[string]string) (text string) {
	for _, r := range policyRules {
		if key := r.names[0]; !isBlank(annotations[key]) {
			text += fmt.Sprintf("%s=%q\n", key, annotations[key])
		}
	}
	return text
}

// Audience returns the audience of the tokens that a Route takes, in the form that Knative Eventing gives its own.
func Audience(route metav1.Object) string {
	kind, name := "route", route.GetName()
	if service := route.GetLabels()[keys.Service]; service != "" {
		kind, name = "service", service
	}
	return strings.Join([]string{"serving.knative.dev", kind, route.GetNamespace(), name}, "/")
}

// ValidateAuthNamespace refuses an auth-url that leads out of the namespace. The path is relative to the annotations.
func ValidateAuthNamespace(annotations map[string]string, namespace string) *apis.FieldError {
	if auth, ok := authURL.lookup(annotations); ok && auth.namespace != "" && auth.namespace != namespace {
		return authURL.conflict(annotations, "must name a Service of this namespace, such as http://%s%s", auth.Service, auth.Target)
	}
	return nil
}

func parseCallers(s string) ([]string, error) {
	callers, err := config.List(s)
	for i, caller := range callers {
		// Kubernetes' own name for a ServiceAccount is what people copy from its messages.
		if user, ok := strings.CutPrefix(caller, "system:serviceaccount:"); ok {
			callers[i] = strings.Replace(user, ":", "/", 1)
		}
		namespace, name, _ := strings.Cut(callers[i], "/")
		if len(validation.IsDNS1123Label(namespace)) > 0 || name != "*" && len(validation.IsDNS1123Subdomain(name)) > 0 {
			return nil, fmt.Errorf("%q must be a ServiceAccount as namespace/name, or namespace/* for all of a namespace", caller)
		}
	}
	return callers, err
}

func parseAuthURL(s string) (AuthURL, error) {
	errForm := errors.New("must be the plain HTTP URL of a Service in this namespace, such as http://oauth2-proxy/oauth2/auth")
	if s = config.Clean(s); !strings.Contains(s, "://") {
		s = "http://" + s
	}
	u, err := url.Parse(s)
	if err != nil || u.Scheme != "http" || u.User != nil || u.Fragment != "" {
		return AuthURL{}, errForm
	}
	name, rest, _ := strings.Cut(strings.TrimSuffix(strings.ToLower(u.Hostname()), "."), ".")
	namespace, domain, _ := strings.Cut(rest, ".")
	port, err := config.Int[int32](1, 65535)(cmp.Or(u.Port(), "80"))
	if err != nil || len(validation.IsDNS1035Label(name)) > 0 || domain != "" && domain != "svc" && !strings.HasPrefix(domain, "svc.") {
		return AuthURL{}, errForm
	}
	return AuthURL{Service: name, namespace: namespace, Port: port, Target: u.RequestURI()}, nil
}

var periods = map[string]time.Duration{
	"s": time.Second, "sec": time.Second, "second": time.Second,
	"m": time.Minute, "min": time.Minute, "minute": time.Minute,
	"h": time.Hour, "hour": time.Hour,
}

func parseRate(s string) (Rate, error) {
	count, unit, _ := strings.Cut(s, "/")
	requests, err := config.Int[int32](1, maxRate)(count)
	period := periods[strings.ToLower(config.Clean(unit))]
	if err != nil || period == 0 {
		return Rate{}, fmt.Errorf("must be 1 to %d requests in a second, minute or hour, such as 100/s, 600/m or 1000/h", maxRate)
	}
	return Rate{requests, period}, nil
}
