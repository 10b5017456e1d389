package race

// TableIsForThisContent reports whether the built-in table was made for the levels as they are.
func TableIsForThisContent() bool { return madeFor(builtinTable, contentFingerprint()) }
