"""What only the pages about adventures need."""
