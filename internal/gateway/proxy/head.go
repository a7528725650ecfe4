package proxy

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpguts"
)

// Nearly every HTTP/1.1 message is plain: its head arrives in one read, has only well-formed lines that end in
// CRLF, and gives the length of its body. The functions here parse such a head with two allocations, where net/http
// makes several for each field. They judge nothing: any other message, valid or not, is left to net/http. Fuzz tests
// check that they agree with it on whatever they accept.

// plainHead is a head whose fields have been put in a header.
type plainHead struct {
	firstLine string
	size      int   // In bytes, with the empty line.
	length    int64 // That of the body, or -1 if none is given.
}

// parsePlainHead parses the head at the start of data. h must be empty.
func parsePlainHead(data []byte, h http.Header) (head plainHead, ok bool) {
	end := bytes.Index(data, []byte("\r\n\r\n"))
	if end < 0 {
		return head, false
	}
	first, fields, _ := strings.Cut(string(data[:end+2]), "\r\n")
	head = plainHead{firstLine: first, size: end + 4, length: -1}
	values := make([]string, 0, strings.Count(fields, "\n"))
	for line := range strings.Lines(fields) {
		line, ended := strings.CutSuffix(line, "\r\n")
		name, value, named := strings.Cut(line, ":")
		if !ended || !named || !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) {
			return head, false
		}
		name, value = http.CanonicalHeaderKey(name), strings.Trim(value, " \t")
		if !head.allows(name, value) {
			return head, false
		}
		if earlier := h[name]; earlier != nil {
			h[name] = append(earlier, value)
		} else {
			values = append(values, value)
			h[name] = values[len(values)-1 : len(values) : len(values)]
		}
	}
	// net/http would derive the one from the other.
	return head, httpguts.ValidHeaderFieldValue(first) && (h["Pragma"] == nil || h["Cache-Control"] != nil)
}

// allows reports whether a field leaves the message plain, and notes the length.
func (head *plainHead) allows(name, value string) bool {
	switch name {
	case "Transfer-Encoding", "Trailer", "Expect":
		return false
	case "Connection":
		return !hasToken([]string{value}, "close")
	case "Content-Length":
		length, err := strconv.ParseUint(value, 10, 63)
		repeated := head.length >= 0
		head.length = int64(length)
		return err == nil && !repeated
	}
	return true
}

// parsePlainRequest fills r, whose header must be empty, if data holds one plain request and nothing else.
func parsePlainRequest(data []byte, r *http.Request) bool {
	head, ok := parsePlainHead(data, r.Header)
	method, rest, _ := strings.Cut(head.firstLine, " ")
	target, version, _ := strings.Cut(rest, " ")
	hosts, body := r.Header["Host"], data[head.size:]
	if !ok || !httpguts.ValidHeaderFieldName(method) || !strings.HasPrefix(target, "/") || version != "HTTP/1.1" ||
		len(hosts) != 1 || hosts[0] == "" || !httpguts.ValidHostHeader(hosts[0]) || max(head.length, 0) != int64(len(body)) {
		return false
	}
	delete(r.Header, "Host")
	r.Method, r.RequestURI, r.Host, r.Proto, r.ProtoMajor, r.ProtoMinor = method, target, hosts[0], version, 1, 1
	if r.ContentLength, r.Body = int64(len(body)), http.NoBody; len(body) > 0 {
		r.Body = io.NopCloser(bytes.NewReader(body))
	}
	var err error
	r.URL, err = url.ParseRequestURI(target)
	return err == nil
}

// plainResponse is the storage for the plain responses of one connection, each of which replaces the last.
type plainResponse struct {
	http.Response
	body plainBody
}

// read takes a plain response from what in has buffered. Otherwise it takes nothing, and returns nil.
func (p *plainResponse) read(in *bufio.Reader, r *http.Request) *http.Response {
	data, _ := in.Peek(in.Buffered())
	h := emptied(p.Header)
	head, ok := parsePlainHead(data, h)
	rest, isHTTP11 := strings.CutPrefix(head.firstLine, "HTTP/1.1 ")
	code, _, _ := strings.Cut(rest, " ")
	status, _ := strconv.Atoi(code)
	p.Response = http.Response{StatusCode: status, Header: h, ContentLength: head.length, Body: http.NoBody}
	if !ok || !isHTTP11 || len(code) != 3 || head.length < 0 || r.Method == http.MethodHead ||
		status < http.StatusOK || status == http.StatusNoContent || status == http.StatusNotModified {
		return nil
	}
	_, _ = in.Discard(head.size)
	if head.length > 0 {
		p.body, p.Body = plainBody{in, head.length}, &p.body
	}
	return &p.Response
}

// plainBody returns io.EOF together with its last bytes, so that they can be sent with the end of the response.
type plainBody struct {
	in   io.Reader
	left int64
}

func (b *plainBody) Read(p []byte) (n int, err error) {
	if b.left > 0 {
		n, err = b.in.Read(p[:min(int64(len(p)), b.left)])
	}
	if b.left -= int64(n); b.left == 0 {
		return n, io.EOF
	}
	if err == io.EOF {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

func (*plainBody) Close() error { return nil }

// emptied returns an empty header. That is h, unless it is nil or has grown too large to keep.
func emptied(h http.Header) http.Header {
	const keptFields = 28
	if h == nil || len(h) > keptFields {
		return http.Header{}
	}
	clear(h)
	return h
}
