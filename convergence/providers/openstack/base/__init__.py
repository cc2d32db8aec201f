"""What resource types are built from: `Rest`, `Link` and the declaration of properties."""
