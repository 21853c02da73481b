"""From the phone: a small page on the local network that takes a picture and gives its words."""
