package save

import "time"

// retryWhileBusy repeats a step that fails because the file is in use. Windows will not replace a file that is open,
// nor open one that is being replaced, and another game or a virus scanner has one for only a moment.
func retryWhileBusy(step func() error) error {
	const longestWait, retryEvery = time.Second, 5 * time.Millisecond
	deadline := time.Now().Add(longestWait)
	for {
		err := step()
		if !isBusy(err) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(retryEvery)
	}
}
