package live

import "fmt"

// ScoresNotSaved words any failure to keep scores, for the player. It keeps nil as nil.
func ScoresNotSaved(cause error) error { return because("scores are not being saved", cause) }

// CampaignNotSaved does the same for a campaign.
func CampaignNotSaved(cause error) error { return because("the campaign is not being saved", cause) }

// ProgressNotSaved does the same for challenges.
func ProgressNotSaved(cause error) error { return because("challenges are not being saved", cause) }

func because(what string, cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", what, cause)
}
