"""Where the packaged app starts."""

import multiprocessing

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a batch test's worker starts here too, and goes no further

    from crew_builder.cli import main

    main()
