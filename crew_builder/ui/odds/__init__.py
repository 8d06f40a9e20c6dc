"""The Odds page: the chances of goals, of having enough €$, and of Gig dice."""
