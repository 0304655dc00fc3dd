package corpus

// corpus.go is a link to the file in pkg/internal/corpus, which packages under
// cmd cannot import.
