"""All traffic to strangers' servers."""
