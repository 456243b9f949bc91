"""What has changed in an edition since a git revision, another folder or a release."""
