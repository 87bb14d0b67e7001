person-mum = Mama
person-ms_patel = Frau Patel
