"""Answers to rules questions: keywords, rules, and cards with their rulings, under one search."""
