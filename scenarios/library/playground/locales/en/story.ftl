person-mum = Mum
person-ms_patel = Ms Patel
