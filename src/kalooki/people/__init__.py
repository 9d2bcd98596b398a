"""A person: a name and a face, on any number of devices."""
