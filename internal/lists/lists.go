// Package lists has the few loops over slices and sequences that package slices lacks.
package lists

import "iter"

// Map returns what convert makes of each item. It is never nil.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Filter returns the items that meet a condition, or nil if none does.
func Filter[T any](items iter.Seq[T], condition func(T) bool) (kept []T) {
	for item := range items {
		if condition(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Any reports whether an item meets a condition. It stops at the first that does.
func Any[T any](items iter.Seq[T], condition func(T) bool) bool {
	for item := range items {
		if condition(item) {
			return true
		}
	}
	return false
}
