"""What the host and its devices say to each other, and how they find each other. No poker rules."""
