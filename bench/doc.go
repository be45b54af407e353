// Package bench takes the project's figures: accuracy in tests, speed and memory in benchmarks.
package bench
