"""The machinery under every screen: the app, scenes, input, drawing and sound."""
