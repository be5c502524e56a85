"""From the entries of a chosen candidate to items: names, ranks, links, pictures, descriptions and columns."""
