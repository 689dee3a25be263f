"""The scripts attached to Godot nodes. Folders mirror `scenes/`."""
