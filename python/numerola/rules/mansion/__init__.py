"""The Mansion of Measurements: six clues, a padlock and a harmless ghost."""
