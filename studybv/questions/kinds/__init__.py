"""The card kinds. Each module holds one kind's card, its question and its marking."""
