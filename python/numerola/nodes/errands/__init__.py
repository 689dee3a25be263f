"""The screens of side quests and shops, which a conversation opens."""
