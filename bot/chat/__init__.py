"""What every feature uses: requests, replies, dispatch, buttons, options and shared wording."""
