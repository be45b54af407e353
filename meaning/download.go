package meaning

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"bbs.example/master/internal/files"
)

// downloadEnding marks a published file, or as much of it as has come.
const downloadEnding = ".download"

var errChecksum = errors.New("wrong checksum; it is damaged, or not that of " + Repository)

// get returns the path of a published file whose checksum is right.
func (d Download) get(ctx context.Context, dir string, file published) (path string, err error) {
	if strings.Contains(d.From, "://") {
		path = filepath.Join(dir, file.name+downloadEnding)
		err = d.fetch(ctx, path, file)
	} else {
		path = filepath.Join(d.From, file.name)
		err = file.check(path)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", file.name, err)
	}
	return path, nil
}

func (p published) check(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, io.LimitReader(file, p.size+1)); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != p.sha256 {
		return errChecksum
	}
	return nil
}

// fetch gives up after some failures in a row that bring no more of the file.
func (d Download) fetch(ctx context.Context, path string, file published) error {
	const mostFailures, firstPause, longestPause = 5, time.Second / 2, time.Minute
	furthest, failures := sizeOf(path), 0
	for isFromStart := furthest == 0; ; {
		err := d.fetchRest(ctx, path, file)
		if err == nil {
			err = file.check(path)
		}
		if errors.Is(err, errChecksum) || sizeOf(path) == 0 {
			_ = os.Remove(path) // there may be none
		}
		if errors.Is(err, errChecksum) && !isFromStart { // the fault may be in the part from an earlier run
			isFromStart, furthest = true, 0
			continue
		}
		passing, mayPass := errors.AsType[passingError](err)
		if size := sizeOf(path); size > furthest {
			furthest, failures = size, 0
		}
		failures++
		if !mayPass || failures == mostFailures || passing.wait > longestPause {
			return err
		}
		select {
		case <-time.After(max(passing.wait, firstPause<<(failures-1))):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// passingError is a failure that may be gone at the next try.
type passingError struct {
	error
	wait time.Duration // as the server asks
}

func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// fetchRest asks for what the file lacks. A server that knows no ranges sends it all.
func (d Download) fetchRest(ctx context.Context, path string, file published) error {
	have := sizeOf(path)
	if have >= file.size {
		return nil
	}
	const patience = 5 * time.Minute // a mirror may fetch the whole file before it sends any
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(patience, func() { cancel(errors.New("the server has gone silent")) })
	defer silence.Stop()
	response, err := d.request(ctx, file.name, have)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		have = 0
	}
	out, err := openAt(path, have)
	if err != nil {
		return err
	}
	defer out.Close()
	advance := d.begin(file.name, file.size)
	advance(int(have))
	body := watchedReader{response.Body, func(n int) {
		silence.Reset(patience)
		advance(n)
	}}
	_, err = io.Copy(out, io.LimitReader(body, file.size-have))
	return err
}

func openAt(path string, size int64) (*os.File, error) {
	if err := files.Ensure(path, 0o644); err != nil {
		return nil, err
	}
	if err := os.Truncate(path, size); err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
}

func (d Download) request(ctx context.Context, name string, from int64) (*http.Response, error) {
	address := strings.TrimSuffix(d.From, "/") + "/" + Repository + "/resolve/" + revision + "/" + name
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errors.New("the hub's address is malformed")
	}
	if from > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", from))
	}
	response, err := http.DefaultClient.Do(request)
	if failed, isURLError := errors.AsType[*url.Error](err); isURLError { // the URL may hold a password
		return nil, passingError{error: failed.Err}
	}
	status := response.StatusCode
	if status == http.StatusOK || status == http.StatusPartialContent {
		return response, nil
	}
	defer response.Body.Close()
	err = fmt.Errorf("the server answered %d", status)
	if status == http.StatusRequestedRangeNotSatisfiable { // its file is shorter than ours
		return nil, errChecksum
	}
	if status == http.StatusTooManyRequests || status == http.StatusRequestTimeout || status/100 == 5 {
		seconds, _ := strconv.ParseInt(response.Header.Get("Retry-After"), 10, 32)
		return nil, passingError{err, time.Duration(seconds) * time.Second}
	}
	return nil, err
}

// watchedReader reports each read. Its failures may pass, which those of the disk do not.
type watchedReader struct {
	source io.Reader
	onRead func(n int)
}

func (r watchedReader) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	r.onRead(n)
	if err != nil && !errors.Is(err, io.EOF) {
		err = passingError{error: err}
	}
	return n, err
}
