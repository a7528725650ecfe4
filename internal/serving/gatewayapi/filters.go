package gatewayapi

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"
	"k8s.io/utils/ptr"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
)

// reservedHeaders frame a message or steer the gateway, as do all that start with Ebbtide-.
var reservedHeaders = []string{
	"Connection", "Content-Length", "Expect", "Host", "Keep-Alive", "Proxy-Connection", "Te", "Trailer", "Transfer-Encoding", "Upgrade",
	"Knative-Serving-Tag", "Knative-Serving-Default-Route", "K-Original-Host",
}

// filtersOf returns a rule that has nothing but these filters. The CRD allows one of each type.
func filtersOf(filters []gwv1.HTTPRouteFilter) (rule routingv1alpha1.Rule, err error) {
	for i, filter := range filters {
		switch {
		case filter.RequestHeaderModifier != nil:
			rule.Request, err = headerEditOf(filter.RequestHeaderModifier)
		case filter.ResponseHeaderModifier != nil:
			rule.Response, err = headerEditOf(filter.ResponseHeaderModifier)
		case filter.URLRewrite != nil:
			rule.Rewrite = new(routingv1alpha1.Rewrite)
			*rule.Rewrite, err = rewriteOf(filter.URLRewrite.Hostname, filter.URLRewrite.Path)
		case filter.RequestRedirect != nil:
			to := filter.RequestRedirect
			rule.Redirect = &routingv1alpha1.Redirect{
				Scheme: ptr.Deref(to.Scheme, ""), Port: ptr.Deref(to.Port, 0),
				Status: int32(ptr.Deref(to.StatusCode, http.StatusFound)), //nolint:gosec // The CRD lists the values.
			}
			rule.Redirect.Rewrite, err = rewriteOf(to.Hostname, to.Path)
		default:
			err = fmt.Errorf("type is %s; use RequestHeaderModifier, ResponseHeaderModifier, URLRewrite or RequestRedirect", filter.Type)
		}
		if err != nil {
			return rule, fmt.Errorf("filters[%d].%w", i, err)
		}
	}
	return rule, nil
}

func rewriteOf(host *gwv1.PreciseHostname, path *gwv1.HTTPPathModifier) (rewrite routingv1alpha1.Rewrite, err error) {
	rewrite.Host = string(ptr.Deref(host, ""))
	if path == nil {
		return rewrite, nil
	}
	replacement, err := normalized(cmp.Or(ptr.Deref(cmp.Or(path.ReplaceFullPath, path.ReplacePrefixMatch), ""), "/"))
	if path.ReplaceFullPath != nil {
		rewrite.Path = &replacement
	} else {
		rewrite.Prefix = &replacement
	}
	return rewrite, err
}

func headerEditOf(filter *gwv1.HTTPHeaderFilter) (edit *routingv1alpha1.HeaderEdit, err error) {
	check := func(written, value string) string {
		name := http.CanonicalHeaderKey(written)
		switch {
		case !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value):
			err = fmt.Errorf("%q is not a valid header, or has a control character in its value", written)
		case slices.Contains(reservedHeaders, name) || strings.HasPrefix(name, "Ebbtide-"):
			err = fmt.Errorf("%s is the gateway's own header, which no filter may change", name)
		}
		return name
	}
	edit = &routingv1alpha1.HeaderEdit{}
	for _, header := range filter.Set {
		edit.Set = addFirst(edit.Set, check(string(header.Name), header.Value), header.Value)
	}
	for _, header := range filter.Add {
		edit.Add = addFirst(edit.Add, check(string(header.Name), header.Value), header.Value)
	}
	for _, name := range filter.Remove {
		edit.Remove = append(edit.Remove, check(name, ""))
	}
	if err != nil {
		return nil, fmt.Errorf("headers: %w", err)
	}
	return edit, nil
}
