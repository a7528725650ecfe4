// Command crdlist prints a line for each name, served version and field of the CRDs in the given files.
// hack/verify-compatibility.sh checks that the release's lines are all still there.
package main

import (
	"fmt"
	"log"
	"os"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

func main() {
	for _, file := range os.Args[1:] {
		var crd apiextensionsv1.CustomResourceDefinition
		data, err := os.ReadFile(file)
		if err == nil {
			err = yaml.UnmarshalStrict(data, &crd)
		}
		if err != nil {
			log.Fatalf("%s: %v", file, err)
		}
		fmt.Println(crd.Name, "kind", crd.Spec.Names.Kind, crd.Spec.Scope)
		for _, name := range crd.Spec.Names.ShortNames {
			fmt.Println(crd.Name, "short name", name)
		}
		for _, version := range crd.Spec.Versions {
			if version.Served {
				printFields(crd.Name+" "+version.Name+" ", *version.Schema.OpenAPIV3Schema)
			}
		}
	}
}

func printFields(path string, schema apiextensionsv1.JSONSchemaProps) {
	fmt.Println(path, schema.Type)
	if keeps := schema.XPreserveUnknownFields; keeps != nil && *keeps {
		fmt.Println(path + ".(unknown fields)")
	}
	for name, field := range schema.Properties {
		printFields(path+"."+name, field)
	}
	if items := schema.Items; items != nil && items.Schema != nil {
		printFields(path+"[]", *items.Schema)
	}
	if values := schema.AdditionalProperties; values != nil && values.Schema != nil {
		printFields(path+".*", *values.Schema)
	}
}
