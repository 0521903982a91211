"""What an ad says of its property: type, rooms, floors, frontage, direction and papers."""
