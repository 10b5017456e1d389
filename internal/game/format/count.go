package format

// Count is AppendCount as a string.
func Count(n int64) string { return string(AppendCount(nil, n)) }
