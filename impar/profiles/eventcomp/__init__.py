"""The `events` profile: Cheng & Erk's event model, used to fill roles."""
