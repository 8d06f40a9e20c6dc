"""Rules answers: keywords, rules and cards with their rulings, under one search."""
