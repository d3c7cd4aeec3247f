module outsider

go 1.26.0

require printkit v0.0.0

replace printkit => ../../../../../..
