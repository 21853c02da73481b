"""What a game's `live` part is built from. The `autoplay` package hands it the boards on the screen."""
