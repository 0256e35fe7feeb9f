"""A simulated Arcade player, who throws in the real tray. It sets targets, and tells a newcomer when to stick."""
