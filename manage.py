#!/usr/bin/env python
from topk.cli import main

if __name__ == "__main__":
    main()
