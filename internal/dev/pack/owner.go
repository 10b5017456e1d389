package main

// These are for the project's owner to choose. Lintian objects to the .deb until the last two are set.
const (
	maintainerName = "The neonbreak project"
	// maintainerAddress is an email address.
	maintainerAddress = ""
	// licenceFile is the path of the project's own licence, such as "LICENSE". It should begin with a copyright line.
	// Every archive then has it, and the .deb has it as its copyright file.
	licenceFile = ""
)

// maintainer has empty brackets while there is no address, since a changelog cannot be parsed without them.
const maintainer = maintainerName + " <" + maintainerAddress + ">"
